"""One plan for each verdict, an answer that settles the last, and a repair."""

from pathlib import Path

from planvet import Verifier, load_plan, load_scene, render

HERE = Path(__file__).parent

verifier = Verifier()
scene = load_scene(HERE / "kitchen.yaml")
for name in ("heat-on-plate.txt", "heat-with-fork.txt", "heat-in-bowl.txt"):
    plan = load_plan(HERE / name)
    report = verifier.verify(plan, scene)
    print(f"$ planvet verify examples/{name} --scene examples/kitchen.yaml")
    print(f"# {'; '.join(plan.steps)}\n\n{render(report)}\n")

for question in report.questions:
    scene = scene.answer(question, "ceramic")
    print(f"$ planvet verify examples/{name} --scene examples/kitchen.yaml --answer {question.id}=ceramic")
print(f"\n{render(verifier.verify(plan, scene))}")

repair = verifier.repair(HERE / "heat-leftovers.txt", scene)
print(f"\n$ planvet repair examples/heat-leftovers.txt --scene examples/kitchen.yaml\n\n{render(repair)}")
