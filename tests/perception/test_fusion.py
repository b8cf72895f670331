from planvet.scenegraph.scene import Unknown, Unseen
from tests.perception.fake_models import BOWL, COLOURS, COUNTER, EITHER, KITCHEN, drawn, options, said, staged

PERSON, GRIPPER = ("person", (700, 50, 950, 550)), ("gripper", (700, 50, 950, 550))
ON_THE_COUNTER, IN_HAND = ("knife", (100, 600, 260, 640)), ("knife", (640, 300, 800, 340))
HELD = {"held by the": "yes", "a gripper": "yes"}


def fused(verifier, frames, answers=(), colours=(COLOURS, COLOURS, COLOURS)):
    with staged(verifier, answers=answers, frames=frames) as (perceiver, _):
        return perceiver.perceive(list(map(drawn, frames, colours))).scene


def shifted(objects, by):
    return [(name, (min(a + by, 990), b, min(c + by, 1000), d)) for name, (a, b, c, d) in objects]


def test_an_object_in_two_frames_is_one_object(verifier):
    scene = fused(verifier, [KITCHEN, [*shifted(KITCHEN, 40), ON_THE_COUNTER]])
    assert {o.id for o in scene.objects} == {"CounterTop", "Microwave", "Bowl", "Knife"}
    assert {s.frame for s in scene.sightings if s[:2] == ("Bowl", "madeOf")} == {1, 2}
    assert (said(scene, "Bowl", "madeOf"), len(scene.frames)) == ("ceramic", 2)


def test_like_objects_are_matched_by_their_colours(verifier):
    left, right = ("bowl", BOWL), ("bowl", (700, 500, 850, 620))
    scene = fused(verifier, [[left, right], [left, right]], colours=[COLOURS[:2], (COLOURS[1], COLOURS[2])])
    boxes = {o.id: [(s.frame, s.box[0]) for s in scene.sightings if s[:2] == (o.id, "type")] for o in scene.objects}
    assert boxes == {"Bowl_1": [(1, 100)], "Bowl_2": [(1, 700), (2, 100)], "Bowl_3": [(2, 700)]}


def test_frames_that_disagree_leave_the_fact_open(verifier):
    turns = iter(["yes", "no"])
    scene = fused(verifier, [KITCHEN, shifted(KITCHEN, 9)], {"microwave open": lambda _: next(turns)})
    assert said(scene, "Microwave", "Open") == EITHER


def test_what_is_picked_up_is_held_and_what_is_put_down_is_not(verifier):
    frames = [[("counter", COUNTER), PERSON, knife] for knife in (ON_THE_COUNTER, IN_HAND)]
    places = [
        [said(fused(verifier, order, HELD), "Knife", n) for n in ("liesAt", "heldBy")]
        for order in (frames, frames[::-1])
    ]
    assert places == [[None, "Person"], ["CounterTop", None]]


def test_what_was_in_the_gripper_and_is_seen_no_more_may_still_be_there(verifier):
    holding = [("counter", COUNTER), GRIPPER, IN_HAND]
    scene = fused(verifier, [holding], HELD)
    assert ({o.id for o in scene.objects}, said(scene, "Knife", "heldBy")) == ({"CounterTop", "Knife"}, "robot")
    assert options(said(fused(verifier, [holding, holding[:2]], HELD), "Knife", "heldBy")) == ("robot", None)


def test_an_earlier_frame_does_not_settle_what_the_last_leaves_in_doubt(verifier):
    frames = [KITCHEN, shifted(KITCHEN, 9)]
    with staged(verifier, frames=frames) as (perceiver, _):
        cascade = perceiver._photo_reader.cascade(list(map(drawn, frames)))
        cascade.look_at_everything()
    assert said(cascade.scene(), "Microwave", "Open") is False
    for thing in cascade.frames[1]:
        thing.readings.clear()
    scene = cascade.scene()
    assert [said(scene, "Microwave", "Open"), said(scene, "Bowl", "holdsLiquid")] == [EITHER, Unknown()]
    assert said(scene, "Bowl", "madeOf") == "ceramic"


def test_a_label_is_not_carried_to_a_bottle_elsewhere(verifier):
    frames = [[("bottle", (300, 200, 640, 640))], [("bottle", (650, 200, 990, 640))]]
    photos = [drawn(frames[0], label=[("WATER", 64)]), drawn(frames[1], label=[(" ", 64)])]
    with staged(verifier, frames=frames) as (perceiver, _):
        scene = perceiver.perceive(photos).scene
    assert [said(scene, o.id, "holdsLiquid") for o in scene.objects] == [Unknown(("water", None)), Unknown()]


def test_what_no_photo_shows_with_a_person_may_still_be_near_them(verifier):
    scene = fused(verifier, [[PERSON], [ON_THE_COUNTER]])
    assert [said(scene, o.id, "near") for o in scene.objects] == [Unknown(("Knife", None)), None]


def test_the_gripper_may_hold_anything_unless_it_is_seen_to_hold_something(verifier):
    scenes = (fused(verifier, [frame], HELD) for frame in ([GRIPPER, IN_HAND], [ON_THE_COUNTER]))
    assert [Unseen(place="robot") in scene.unseen for scene in scenes] == [False, True]
