"""An agent for the Agent Development Kit's own server, on a model that follows the test's script."""

import json

from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.tools import FunctionTool
from google.genai.types import Content, FunctionCall, Part
from script import next_steps, pieces, result_of


def history_of(contents):
    for content in contents:
        for part in content.parts or []:
            if part.function_call:
                yield {"call": part.function_call.name}
            elif part.function_response:
                yield {"result": json.dumps(part.function_response.response)}
            elif part.text and not part.thought:
                yield {"user" if content.role == "user" else "agent": part.text}


def part_of(step):
    if "error" in step:
        raise RuntimeError(step["error"])
    if "call" in step:
        return Part(function_call=FunctionCall(name=step["call"], args=step["arguments"]))
    return Part(text=step["reasoning"], thought=True) if "reasoning" in step else Part(text=step["text"])


class ScriptedModel(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        state = json.loads(llm_request.config.system_instruction.splitlines()[0])
        parts = [part_of(step) for step in next_steps(list(history_of(llm_request.contents)), state)]
        for part in parts if stream else []:
            for piece in pieces(part.text or ""):
                yield LlmResponse(content=Content(role="model", parts=[Part(text=piece, thought=part.thought)]), partial=True)
        yield LlmResponse(content=Content(role="model", parts=parts))


def find_order(order_id: str) -> dict:
    """Looks an order up."""
    return result_of("find_order")


def refund_order(order_id: str) -> dict:
    """Pays an order back."""
    return result_of("refund_order")


def cancel_order(order_id: str) -> dict:
    """Calls an order off."""
    return result_of("cancel_order")


root_agent = LlmAgent(
    name="shop",
    model=ScriptedModel(model="scripted"),
    instruction=lambda context: json.dumps(dict(context.state)),
    tools=[find_order, refund_order, FunctionTool(cancel_order, require_confirmation=True)],
)
