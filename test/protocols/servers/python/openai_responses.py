import json
from uuid import uuid4

from openai import omit
from openai.lib.streaming.responses import ResponseStreamState
from openai.types.responses import ResponseStreamEvent
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from script import pieces, steps_for
from sdk_types import check_request, checked, text_of

STORED = {}


def history_of(items):
    waiting = set()
    for item in items:
        kind = item.get("type", "message")
        if kind == "function_call":
            waiting.add(item["call_id"])
            yield {"call": item["name"]}
        elif kind == "function_call_output":
            waiting.remove(item["call_id"])
            yield {"result": item["output"]}
        elif kind == "message" and item["role"] in ("user", "assistant"):
            if waiting and item["role"] == "user":
                raise ValueError("no tool output found for a function call")
            yield {"user" if item["role"] == "user" else "agent": text_of(item["content"])}


def item_events(step, at):
    """The finished item comes last."""
    own = {"id": uuid4().hex, "status": "completed"}
    place = {"item_id": own["id"], "output_index": at}
    if "reasoning" in step:
        item = {**own, "type": "reasoning", "summary": [{"type": "summary_text", "text": step["reasoning"]}]}
        yield {"type": "response.output_item.added", "output_index": at, "item": {**item, "summary": []}}
        for piece in pieces(step["reasoning"]):
            yield {"type": "response.reasoning_summary_text.delta", **place, "summary_index": 0, "delta": piece}
    elif "call" in step:
        arguments = json.dumps(step["arguments"])
        item = {**own, "type": "function_call", "call_id": uuid4().hex, "name": step["call"], "arguments": arguments}
        yield {"type": "response.output_item.added", "output_index": at, "item": {**item, "arguments": ""}}
        yield from ({"type": "response.function_call_arguments.delta", **place, "delta": one} for one in pieces(arguments))
    else:
        part = {"type": "output_text", "text": step["text"], "annotations": []}
        item = {**own, "type": "message", "role": "assistant", "content": [part]}
        yield {"type": "response.output_item.added", "output_index": at, "item": {**item, "content": []}}
        yield {"type": "response.content_part.added", **place, "content_index": 0, "part": {**part, "text": ""}}
        for piece in pieces(step["text"]):
            yield {"type": "response.output_text.delta", **place, "content_index": 0, "delta": piece, "logprobs": []}
    yield {"type": "response.output_item.done", "output_index": at, "item": item}


def answer(body, _headers, mode):
    check_request(ResponseCreateParamsNonStreaming, body)
    given = [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]
    previous = body.get("previous_response_id")
    items = [*(STORED[previous] if previous else []), *given]
    steps = steps_for(list(history_of(items)), body.get("instructions"))
    response = {
        **{"id": f"resp_{uuid4().hex}", "object": "response", "created_at": 1, "model": "shop", "output": []},
        **{"parallel_tool_calls": True, "tool_choice": "auto", "tools": [], "previous_response_id": previous},
        "store": mode != "stateless",
    }
    events = [{"type": "response.created", "response": {**response, "status": "in_progress"}}]
    for at, step in enumerate(step for step in steps if "error" not in step):
        events += item_events(step, at)
        response["output"] = [*response["output"], events[-1]["item"]]
    if steps and "error" in steps[-1]:
        error = {"code": "server_error", "message": steps[-1]["error"]}
        events.append({"type": "response.failed", "response": {**response, "status": "failed", "error": error}})
    else:
        events.append({"type": "response.completed", "response": {**response, "status": "completed"}})
    if response["store"]:
        STORED[response["id"]] = [*items, *response["output"]]
    encoded = [checked(ResponseStreamEvent, {**event, "sequence_number": at}) for at, event in enumerate(events)]
    lines = [(event.type, event.to_json(indent=None)) for event in encoded]
    whole = encoded[-1].response.to_json()
    # The SDK's own reader refuses events that are out of order.
    state = ResponseStreamState(input_tools=omit, text_format=omit)
    for event in encoded:
        state.handle_event(event)
    return lines, whole
