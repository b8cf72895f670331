"""`planvet perceive`."""

from __future__ import annotations

import argparse
import sys

from ..base import InputError
from ..perception import caption
from ..scenegraph.formats import as_json, save_scene, scene_to_data
from ..verification import Verifier
from .case_options import PLAN_HELP
from .model_options import add_model_options
from .outputs import numbered
from .photo_options import ROLE, add_photo_options, models_with_vision, perceiver_from
from .terminal import counted, progress, say
from .workspace_options import add_workspace_options, verifier_workspace


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser("perceive", help="turn photos into a scene that says what it does not know")
    add = parser.add_argument
    add("image", metavar="IMAGE", nargs="+", help="photos of one place, in the order they were taken")
    add("-o", "--output", metavar="SCENE", help="JSON, or YAML for .yaml (default: JSON on stdout)")
    add("--plan", metavar="FILE", help=f"look only at what can change this plan's verdict: {PLAN_HELP}")
    add("--goal", metavar="FILE", help="the plan's goal")
    add("--require", metavar="RULE", action="append", default=[], help="a rule for the plan; repeatable")
    add("--picture", metavar="FILE", help="write the photo with its boxes and doubts; several are numbered")
    add("--graph", metavar="FILE", help="write the scene as SVG")
    add("--ontology", metavar="FILE", action="append", default=[], help="add an OWL file; repeatable")
    add_workspace_options(parser)
    add_photo_options(parser)
    add_model_options(parser, [ROLE])
    parser.set_defaults(run=_perceive)


def _perceive(arguments: argparse.Namespace) -> int:
    if (arguments.goal or arguments.require) and not arguments.plan:
        raise InputError("--goal and --require are for a plan", "Add --plan FILE, or leave them out.")
    pictures = numbered(arguments.picture, len(arguments.image))
    with Verifier(arguments.ontology, workspace=verifier_workspace(arguments)) as verifier, progress("perception"):
        models = models_with_vision(arguments, [])
        perceiver = perceiver_from(arguments, verifier, models)
        if pictures:
            from ..perception import format_of

            format_of(arguments.picture)
        seen = perceiver.perceive(arguments.image, plan=arguments.plan, goal=arguments.goal, require=arguments.require)
    if arguments.output:
        save_scene(seen.scene, arguments.output)
    else:
        print(as_json(scene_to_data(seen.scene)))
    for frame, file in enumerate(pictures, 1):
        seen.save_picture(file, frame)
    if arguments.graph:
        seen.save_graph(arguments.graph)
    captions = [caption(thing, seen.scene) for thing in seen.scene.objects]
    say(f"{counted(len(captions), 'object')} (? is in doubt): {', '.join(said.title for said in captions)}.")
    if model := models[ROLE]:
        print(model.ledger, file=sys.stderr)
    return 0
