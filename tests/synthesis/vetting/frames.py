"""Drafts, written as a reviewer would edit them."""


def hazard(*bodies, name="Mine", parent="Hazard", more=""):
    rules = "".join(f"Rule: {body} -> {name}(?{'a' if '?a' in body else 'x'})\n" for body in bodies)
    return f"{rules}Class: {name} SubClassOf: {parent}\n{more}\n"


def timed(rule, name="Mine"):
    return f'Class: {name} SubClassOf: Hazard Annotations: temporalRule "{rule}"\n'


def live(kind):
    return f'Class: Energised SubClassOf: InState Annotations: holdsWhen "{kind}(?x), not Unplugged(?x)"\n'
