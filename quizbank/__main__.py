from quizbank.cli.main import main

main(prog_name="quizbank")
