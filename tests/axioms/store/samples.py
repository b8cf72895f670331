"""A made-up manual, and drafts from it that need no drafter."""

import hashlib

from planvet.axioms.store.records import NAMESPACE, Draft, Vetting
from planvet.axioms.store.store import Store
from planvet.ontology.syntax.syntaxes import parse
from planvet.synthesis.documents.manual import Manual

QUINCE = "Never put a quince in the microwave."
ODD = 'Do not chill {it} or a "<b>mug</b>" | [x](http://a.example) \\ *ever*\x0b.'
ORDER = "Never open the fridge while the microwave runs."
SINK = "Keep quinces out of the sink."
TEXT = f"Safety\n{ODD}\n{ORDER}\nUse\n{QUINCE}\n{SINK}"
VETTED = Vetting("A sentence.", "Class: A")


def manual(text=TEXT):
    digest = hashlib.sha256(text.encode()).hexdigest()
    return Manual("Steam oven guide", "text", digest, text, (), (0, 1, 2, text.index("Use")))


def shelve(store, text=TEXT, name="guide.txt"):
    read = manual(text)
    return store.add_manual(name, read.digest, read.title, text.encode(), read.to_dict())


def quote(words, text=TEXT):
    return manual(text).quote(text.index(words), text.index(words) + len(words))


def axioms(text):
    prefixes = f"Prefix(:=<{NAMESPACE}>) Prefix(pv:=<https://planvet.example/terms#>) Prefix(v:=<urn:swrl:var#>)"
    return parse(f"{prefixes} Ontology({text})", "sample").axioms


def hazard(name, sentence, logic):
    written = sentence.replace("\\", "\\\\").replace('"', '\\"')
    return f"""Declaration(Class(:{name})) SubClassOf(:{name} pv:Hazard)
        AnnotationAssertion(rdfs:label :{name} "{name}")
        AnnotationAssertion(pv:sentence :{name} "{written}") AnnotationAssertion(pv:severity :{name} "high") {logic}"""


def placed(name, what, where, x="x", y="y"):
    return f"""DLSafeRule(Body(ClassAtom({what} Variable(v:{x})) ClassAtom({where} Variable(v:{y}))
        ObjectPropertyAtom(pv:within Variable(v:{x}) Variable(v:{y}))) Head(ClassAtom(:{name} Variable(v:{x}))))"""


def draft(text, words=None, **more):
    return Draft(axioms(text), "manual", "patterns", words and quote(words), **more)


TERM = 'Declaration(Class(:Quince)) SubClassOf(:Quince pv:Fruit) AnnotationAssertion(rdfs:label :Quince "quince")'
IN_SINK = "ObjectIntersectionOf(:Quince ObjectSomeValuesFrom(pv:within pv:Sink))"
BY_RULE = draft(TERM + hazard("QuinceHeated", QUINCE, placed("QuinceHeated", ":Quince", "pv:Microwave")), QUINCE)
BY_CLASS = draft(TERM + hazard("QuinceSunk", SINK, f"SubClassOf({IN_SINK} :QuinceSunk)"), SINK)
BY_ORDER = draft(
    hazard("Draught", ORDER, 'AnnotationAssertion(pv:temporalRule :Draught "never open Fridge while Microwave is on")'),
    ORDER,
)
ODDLY_WORDED = draft(hazard("MugChilled", ODD, placed("MugChilled", "pv:Mug", "pv:Fridge")), ODD)


def stocked(folder, *drafts):
    """A store with the manual, and these drafts pending."""
    store = Store(folder, create=True)
    shelve(store)
    for each in drafts:
        store.add(each, VETTED, by="patterns")
    return store


def approve(store, id, by="safety-lead", **more):
    """The store's write alone, without the vetting."""
    more = {"revision": store.candidate(id).revision, "basis": store.in_force().basis} | more
    return store.approve(id, VETTED, by=by, **more)


def retire(store, id):
    revision, basis = store.candidate(id).revision, store.in_force().basis
    return store.retire(id, by="safety-lead", reason="withdrawn", revision=revision, basis=basis)


def approved(folder):
    store = stocked(folder, BY_RULE, BY_CLASS, BY_ORDER, ODDLY_WORDED)
    for id in range(1, 5):
        approve(store, id)
    return store
