"""Reading an .apkg or a .colpkg, of any age. Start at `package.open_package`."""
