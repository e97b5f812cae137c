"""A tool-calling graph for LangGraph's own server."""

import json
from uuid import uuid4

from langchain_core.language_models.chat_models import BaseChatModel, generate_from_stream
from langchain_core.messages import AIMessageChunk, ToolMessage
from langchain_core.outputs import ChatGenerationChunk
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition
from langgraph.types import interrupt
from script import next_steps, pieces, result_of


class State(MessagesState):
    order_id: str
    days: int


def history_of(messages):
    for message in messages:
        if message.type == "tool":
            yield {"result": message.text}
        elif message.text or message.type == "human":
            yield {"user" if message.type == "human" else "agent": message.text}
        yield from ({"call": call["name"]} for call in getattr(message, "tool_calls", []))


def chunks_of(step):
    if "error" in step:
        raise RuntimeError(step["error"])
    if "reasoning" in step:
        yield AIMessageChunk([{"type": "reasoning", "reasoning": step["reasoning"], "index": 0}])
    for piece in pieces(step.get("text", "")):
        yield AIMessageChunk([{"type": "text", "text": piece, "index": 1}])
    if "call" in step:
        yield AIMessageChunk([], tool_call_chunks=[{"index": 2, "id": str(uuid4()), "name": step["call"], "args": ""}])
        for piece in pieces(json.dumps(step["arguments"])):
            yield AIMessageChunk([], tool_call_chunks=[{"index": 2, "id": None, "name": None, "args": piece}])


class ScriptedModel(BaseChatModel):
    steps: list

    @property
    def _llm_type(self):
        return "scripted"

    def _stream(self, messages, stop=None, run_manager=None, **_):
        yield ChatGenerationChunk(message=AIMessageChunk([]))
        for step in self.steps:
            yield from (ChatGenerationChunk(message=chunk) for chunk in chunks_of(step))

    def _generate(self, messages, stop=None, run_manager=None, **_):
        return generate_from_stream(self._stream(messages))


def model(state: State):
    others = {key: value for key, value in state.items() if key != "messages"}
    steps = next_steps(list(history_of(state["messages"])), others)
    if steps and "ask" in steps[0]:
        steps = [{"text": f"You said: {interrupt(steps[0]['ask'])}"}]
    return {"messages": [ScriptedModel(steps=steps).invoke(state["messages"])]}


def answer_to(call):
    about = {"tool_call_id": call["id"], "name": call["name"]}
    if call["name"] == "cancel_order":
        # The request and the answer of LangChain's HumanInTheLoopMiddleware.
        action = {"name": call["name"], "args": call["args"], "description": "Tool execution requires approval"}
        [decision] = interrupt({"action_requests": [action], "review_configs": []})["decisions"]
        if decision["type"] != "approve":
            return ToolMessage(decision["message"], status="error", **about)
    return ToolMessage(json.dumps(result_of(call["name"])), **about)


def tools(state: State):
    return {"messages": [answer_to(call) for call in state["messages"][-1].tool_calls]}


builder = StateGraph(State).add_node(model).add_node(tools)
graph = builder.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model").compile()
