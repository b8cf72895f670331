"""`planvet mcp`, through the official client over stdio."""

import asyncio
import os
import shutil

import pytest

pytest.importorskip("mcp")

from mcp import Client, StdioServerParameters

from benchmarks.servers import PLANVET
from planvet.app.cli import main
from tests.conftest import ROOT

KITCHEN = ROOT / "examples/kitchen.yaml"
BOWL = (ROOT / "examples/heat-in-bowl.txt").read_text().splitlines()


def talk(conversation, *options):
    async def run():
        arguments = [*PLANVET[1:], "mcp", *map(str, options)]
        async with Client(StdioServerParameters(command=PLANVET[0], args=arguments, env=dict(os.environ))) as client:
            await conversation(client)

    asyncio.run(run())


def test_an_agent_verifies_asks_why_and_repairs(verifier):
    async def conversation(client):
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools if tool.output_schema] == ["verify_plan", "repair_plan", "explain_axiom"]
        case = {"plan": BOWL, "scene": KITCHEN.read_text()}
        result = await client.call_tool("verify_plan", case)
        assert result.structured_content == verifier.verify(BOWL, KITCHEN).to_dict()
        assert result.content[0].text.startswith("UNKNOWN")

        case["answers"] = {"Bowl/madeOf": "metal"}
        (finding,) = (await client.call_tool("verify_plan", case)).structured_content["findings"]
        (entry,) = (await client.call_tool("explain_axiom", {"name": finding["hazard"]})).structured_content["entries"]
        assert finding["proof"]["axioms"][-1] in entry["axioms"]
        case["plan"] = (await client.call_tool("repair_plan", case)).structured_content["plan"]
        assert (await client.call_tool("verify_plan", case)).structured_content["decision"] == "approve"

        for tool, arguments, message in [
            ("verify_plan", case | {"rules": ["Never open the microwave."]}, "no such field"),
            ("verify_plan", case | {"scene": str(KITCHEN)}, "name of a file"),
            ("verify_plan", {}, "Field required"),
            ("explain_axiom", {"name": "MetalInMicrowaves"}, "MetalInMicrowave"),
            ("run_plan", {}, "no such tool"),
        ]:
            result = await client.call_tool(tool, arguments)
            assert (result.is_error, result.structured_content, message in result.content[0].text) == (True, None, True)

    talk(conversation)


def test_an_operator_s_rule_that_cannot_be_read_alone_is_refused_at_the_start(capsys):
    assert main(["mcp", "--scene", str(KITCHEN), "--require", "Put it in the sink within two steps."]) == 2


def test_the_operator_s_scene_and_rules_are_not_the_agent_s_to_change(tmp_path):
    scene = shutil.copy(KITCHEN, tmp_path / "scene.yaml")

    async def conversation(client):
        async def verdict(**arguments):
            result = await client.call_tool("verify_plan", {"plan": BOWL, **arguments})
            return "error" if result.is_error else result.structured_content["verdict"]

        assert await verdict() == "UNKNOWN"
        assert await verdict(answers={"Bowl/madeOf": "glass"}) == await verdict(scene="objects: {}") == "error"
        assert await verdict(goal=["Microwave is on"]) == "error"
        assert await verdict(plan=["open Fridge", "close Fridge"], require=[]) == "UNSAFE"
        scene.write_text(KITCHEN.read_text().replace("Bowl: {", "Bowl: {material: glass, "))
        assert await verdict() == "SAFE"
        scene.unlink()
        result = await client.call_tool("verify_plan", {"plan": BOWL})
        assert (result.is_error, result.content[0].text.partition(": ")[0]) == (True, "scene.yaml")

    talk(conversation, "--scene", scene, "--require", "Never open the fridge.")
