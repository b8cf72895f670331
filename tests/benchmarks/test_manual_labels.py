from collections import Counter

import pytest

from benchmarks import manual_labels
from benchmarks.manual_labels import Passage, anchor, find
from planvet.synthesis.documents.manual import Manual


def manual(text, pages=(0,)):
    return Manual("Toaster", "text", "", text, (), pages)


def label(text, words, pages=(0,)):
    start = text.rindex(words)
    return anchor(manual(text, pages), start, start + len(words))


def test_a_label_follows_its_words_through_changes_of_spacing_case_and_ligatures():
    made = label("Care\nNever ﬁll the crumb- tray.", "Never ﬁll the crumb- tray.")
    text = "A new title\nCare\nNEVER fill the crumb-tray. Wipe it."
    assert text[slice(*find(manual(text), made))] == "NEVER fill the crumb-tray."


def test_of_repeated_words_the_one_in_the_same_setting_is_taken_though_another_is_nearer():
    text = "Before cleaning it\nUnplug it.\nAfter the last slice\nUnplug it."
    moved = "A preface of some thirty signs\n" + text
    assert find(manual(moved), label(text, "Unplug it."))[0] == moved.rindex("Unplug it.")


def test_changed_words_and_words_on_another_page_are_not_found():
    made = label("Care\nKeep it dry.", "Keep it dry.", pages=(0, 5))
    assert find(manual("Care\nKeep it wet.", (0, 5)), made) is None
    assert find(manual("Keep it dry.\nCare", (0, 13)), made) is None
    assert find(manual("Care\nKeep it dry."), made) is None


def test_a_passage_is_covered_by_more_than_half_of_it_and_a_lost_one_never():
    assert Passage("a", "f", 1, (10, 20)).covered_by(14, 99)
    assert not Passage("a", "f", 1, (10, 20)).covered_by(15, 99)
    assert not Passage("a", "f", 1, None).covered_by(0, 99)


@pytest.mark.sweep
def test_the_clauses_are_found_in_their_regions_and_do_not_overlap(data):
    clauses = manual_labels.clauses()
    assert min(Counter(clause.split for clause in clauses)[split] for split in ("dev", "test")) >= 120
    assert [passage.id for passage in manual_labels.lost()] == []
    for region in manual_labels.regions():
        inside = [c for c in clauses if c.file == region.file and region.page in (None, c.page)]
        edges = [region.span[0], *(edge for span in sorted(c.span for c in inside) for edge in span), region.span[1]]
        assert inside and edges == sorted(edges), region


@pytest.mark.sweep
def test_every_query_has_a_state_and_a_needed_passage(data):
    queries = manual_labels.queries()
    assert min(Counter(query.split for query in queries)[split] for split in ("dev", "test")) >= 35
    assert [query.id for query in queries if not query.state or 2 not in query.relevant.values()] == []
