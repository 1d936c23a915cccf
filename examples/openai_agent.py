"""A whole agent on the openai-agents SDK.

bench run --agent "python examples/openai_agent.py" --models MODEL
"""

import asyncio
import os

from agents import (
    Agent,
    FunctionToolResult,
    OpenAIChatCompletionsModel,
    Runner,
    ToolsToFinalOutputResult,
    set_tracing_disabled,
)
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI

# Otherwise the SDK sends every step to OpenAI.
set_tracing_disabled(True)


def stop_at_the_end(_: object, results: list[FunctionToolResult]) -> ToolsToFinalOutputResult:
    said = str([result.output for result in results])
    return ToolsToFinalOutputResult(is_final_output="The episode is over." in said, final_output=said)


async def main() -> None:
    token = {"Authorization": f"Bearer {os.environ['STARDEW_BENCH_TOKEN']}"}
    game = MCPServerStreamableHttp(
        {"url": os.environ["STARDEW_BENCH_MCP_URL"], "headers": token},
        cache_tools_list=True,
        client_session_timeout_seconds=120,
    )
    async with game:
        agent = Agent(
            name="farmer",
            # The first `observe` brings the rules, the objective and the success condition.
            instructions="Call observe first, and whenever you need to. Play until the episode is over.",
            # OPENAI_BASE_URL and OPENAI_API_KEY already point at the meter.
            model=OpenAIChatCompletionsModel(os.environ["STARDEW_BENCH_MODEL"], AsyncOpenAI()),
            mcp_servers=[game],
            tool_use_behavior=stop_at_the_end,
        )
        result = await Runner.run(agent, os.environ["STARDEW_BENCH_OBJECTIVE"], max_turns=2000)
        print(result.final_output)


asyncio.run(main())
