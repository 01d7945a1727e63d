"""Write a bank in which every question has a picture of its own, for app.py: photos and diagrams in turn.

python benchmarks/picture_bank.py FOLDER
"""

import random
import sys
from pathlib import Path

import yaml
from PIL import Image, ImageDraw

QUESTIONS = 60


def photo(chance):
    """With detail all over, which is the hardest to encode."""
    size, left = (1600, 1200), chance.uniform(-2.2, -1.2)
    grain = Image.effect_noise((200, 150), 40).resize(size)
    shapes = Image.effect_mandelbrot(size, (left, -1, left + 2.6, 1), 30)
    return Image.merge("RGB", [shapes, Image.linear_gradient("L").resize(size), grain])


def diagram(chance):
    image = Image.new("RGBA", (1200, 800))
    pen = ImageDraw.Draw(image)
    pen.line([(60, 20), (60, 740), (1180, 740)], "black", 4)
    pen.line([(x, chance.randrange(50, 700)) for x in range(60, 1200, 80)], "blue", 5)
    return image


def main():
    folder, chance, questions = Path(sys.argv[1]), random.Random(1), []
    folder.mkdir(parents=True)
    for number in range(QUESTIONS):
        name, make = (f"{number}.png", diagram) if number % 2 else (f"{number}.jpg", photo)
        make(chance).save(folder / name)
        asked = {"id": f"q{number}", "prompt": f"![A picture]({name}) What does picture {number} show?"}
        options = [{"text": text, "correct": text == "Stars"} for text in ("Stars", "Rain", "Sand", "Snow")]
        answer = (
            {"type": "choice", "options": options} if number % 3 else {"type": "text", "answers": ["stars"]}
        )
        questions.append(asked | answer | {"explanation": "Look at it once more."})
    (folder / "pictures.yaml").write_text(yaml.safe_dump({"bank": "pictures", "questions": questions}))


if __name__ == "__main__":
    main()
