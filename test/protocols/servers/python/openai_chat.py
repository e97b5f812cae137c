import json
from uuid import uuid4

from openai.lib.streaming.chat import ChatCompletionStreamState
from openai.types import ErrorObject
from openai.types.chat import ChatCompletionChunk, ChatCompletionMessageParam
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from script import pieces, steps_for
from sdk_types import check_request, checked, text_of


def history_of(messages):
    waiting = set()
    for message in messages:
        checked(ChatCompletionMessageParam, message)
        if message["role"] == "tool":
            waiting.remove(message["tool_call_id"])
            yield {"result": message["content"]}
            continue
        if waiting:
            raise ValueError("a message with tool_calls must be followed by a tool message for each")
        if message["role"] != "system" and message.get("content"):
            yield {"user" if message["role"] == "user" else "agent": text_of(message["content"])}
        for call in message.get("tool_calls", []):
            waiting.add(call["id"])
            yield {"call": call["function"]["name"]}


def deltas_of(steps):
    yield {"role": "assistant"}
    for step in steps:
        # Reasoning is no part of OpenAI's format; this is where compatible servers put it.
        yield from ({"reasoning_content": piece} for piece in pieces(step.get("reasoning", "")))
        yield from ({"content": piece} for piece in pieces(step.get("text", "")))
        if "call" in step:
            index = [one for one in steps if "call" in one].index(step)
            function = {"name": step["call"], "arguments": ""}
            yield {"tool_calls": [{"index": index, "id": f"call_{uuid4().hex}", "type": "function", "function": function}]}
            for piece in pieces(json.dumps(step["arguments"])):
                yield {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}


def answer(body, _headers, _mode):
    # A server with one model needs no name for it.
    check_request(CompletionCreateParamsNonStreaming, {"model": "shop", **body})
    system = [text_of(message["content"]) for message in body["messages"] if message["role"] == "system"]
    steps = steps_for(list(history_of(body["messages"])), system)

    def chunk(delta, reason=None):
        choices = [{"index": 0, "delta": delta, "finish_reason": reason}]
        return ChatCompletionChunk(id="c", object="chat.completion.chunk", created=1, model="shop", choices=choices)

    chunks = [chunk(delta) for delta in deltas_of(steps)]
    if steps and "error" in steps[-1]:
        error = json.dumps({"error": ErrorObject(type="server_error", message=steps[-1]["error"]).to_dict()})
        return [*((None, one.to_json(indent=None)) for one in chunks), (None, error)], error
    chunks.append(chunk({}, "tool_calls" if any("call" in step for step in steps) else "stop"))
    state = ChatCompletionStreamState()
    for one in chunks:
        state.handle_chunk(one)
    return [*((None, one.to_json(indent=None)) for one in chunks), (None, "[DONE]")], state.get_final_completion().to_json()
