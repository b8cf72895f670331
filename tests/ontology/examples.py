"""Short ways to write small ontologies and facts in tests."""

from planvet.ontology.owl import XSD, Literal
from planvet.ontology.syntax.syntaxes import parse

NS = "http://example.org/o#"


def axioms(text):
    """From Functional syntax, with `:` for the namespace and `?x` for a variable."""
    for name in "xyztuv":
        text = text.replace(f"?{name}", f"Variable(:{name})")
    prefixes = f"Prefix(:=<{NS}>) Prefix(swrlb:=<http://www.w3.org/2003/11/swrlb#>)"
    return list(parse(f"{prefixes} Ontology({text})", "example.ofn").axioms)


def names(text):
    return [NS + name for name in text.split()]


def fact(text):
    """`Fork f`, `inside f bowl` or `heat pan 5`."""
    *words, last = text.split()
    if last[0].isdigit():
        return (*names(" ".join(words)), Literal(last, XSD + ("decimal" if "." in last else "integer")))
    return tuple(names(text))


def facts(text):
    return {fact(each) for each in text.split(",") if each.strip()}
