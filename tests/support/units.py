"""Units as listed, the ways to type each, and other units that look like it. For the grader and the card."""

UNITS = [
    (
        "mol dm⁻³",
        "mol·dm⁻³|mol.dm-3|mol*dm^-3|moldm^(-3)|mol ⋅ dm^{−3}",
        "mol dm³|mol dm-2|mmol dm-3|mol/dm-3",
    ),
    ("kg·m^2·s-2", "kg m² s⁻²|kg.m2 s^-2|kg×m**2·s⁻²", "g m² s⁻²|kg m s⁻²"),
    ("µL", "uL|µL|μL", "mL|L|UL|u"),
    ("ug/mL", "µg/mL|μg / mL", "mg/mL|µg/L|µg·mL"),
    (r"$\mu\Omega$", "uΩ|µ\u2126", "mΩ|Ω"),
    ("m s⁻¹", "m·s-1|m s^-1|ms⁻¹", "ms|m s"),
    ("ms", "ms", "m s|m·s|Ms"),
    ("N m", "Nm|N.m|N·m", "nm|mN"),
    ("W/(m² K)", "W/(m2·K)|W / (m^2K)", "W/(m K)"),
    ("u", "u", "µ"),
    ("℃", "℃|°C", "°F"),
    ("t CO₂", "t CO₂|tCO2", "t CO"),
]
