"""An outside agent that asks the meter through each vendor's SDK on its defaults, whole and streamed."""

import asyncio
import json
import os

import agents
import anthropic
import openai
from agents.mcp import MCPServerStreamableHttp

MODEL = os.environ["STARDEW_BENCH_MODEL"]
TOOL = {"name": "plant", "description": "Sow."}
SCHEMA = {"type": "object", "properties": {}}


def by_chat(**request):
    completions = openai.OpenAI().chat.completions
    request["messages"] = request.pop("ask")
    request["tools"] = [{"type": "function", "function": {**TOOL, "parameters": SCHEMA, "strict": True}}]
    with completions.stream(**request) as stream:
        replies = [stream.get_final_completion(), completions.create(**request)]
    messages = [reply.choices[0].message for reply in replies]
    return [one.content or json.loads(one.tool_calls[0].function.arguments) for one in messages]


def by_responses(**request):
    responses = openai.OpenAI().responses
    request["input"] = request.pop("ask")
    request["tools"] = [{"type": "function", **TOOL, "parameters": SCHEMA}]
    with responses.stream(**request) as stream:
        replies = [stream.get_final_response(), responses.create(**request)]
    return [reply.output_text or json.loads(reply.output[-1].arguments) for reply in replies]


def by_messages(**request):
    messages = anthropic.Anthropic().messages
    request |= {
        "messages": request.pop("ask"),
        "max_tokens": 500,
        "tools": [{**TOOL, "input_schema": SCHEMA}],
    }
    with messages.stream(**request) as stream:
        replies = [stream.get_final_message(), messages.create(**request)]
    blocks = [reply.content[-1] for reply in replies]
    return [block.text if block.type == "text" else block.input for block in blocks]


async def by_agents():
    token = {"Authorization": f"Bearer {os.environ['STARDEW_BENCH_TOKEN']}"}
    params = {"url": os.environ["STARDEW_BENCH_MCP_URL"], "headers": token}
    async with MCPServerStreamableHttp(params, client_session_timeout_seconds=120) as game:
        agent = agents.Agent(name="farmer", mcp_servers=[game])
        streamed = agents.Runner.run_streamed(agent, "Plant.")
        async for _ in streamed.stream_events():
            pass
        print(json.dumps([streamed.final_output, (await agents.Runner.run(agent, "Plant.")).final_output]))
        await game.call_tool("stop", {"status": "give_up"})


agents.set_tracing_disabled(True)
for by in (by_chat, by_responses, by_messages):
    print(
        json.dumps(
            [by(model=MODEL, ask=[{"role": "user", "content": text}]) for text in ("Greet.", "Plant.")]
        )
    )
asyncio.run(by_agents())
