import json
from uuid import uuid4

from anthropic.lib.streaming._messages import accumulate_event
from anthropic.types import ErrorResponse, RawMessageStreamEvent
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from script import pieces, steps_for
from sdk_types import check_request, checked


def history_of(messages):
    waiting = set()
    for message in messages:
        content = message["content"]
        for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
            if block["type"] == "tool_use":
                waiting.add(block["id"])
                yield {"call": block["name"]}
            elif block["type"] == "tool_result":
                waiting.remove(block["tool_use_id"])
                yield {"result": block["content"]}
            elif block["type"] == "text":
                if waiting and message["role"] == "user":
                    raise ValueError("each tool_use needs a tool_result at the start of the next message")
                yield {"user" if message["role"] == "user" else "agent": block["text"]}


def block_of(step):
    if "reasoning" in step:
        deltas = [{"type": "thinking_delta", "thinking": piece} for piece in pieces(step["reasoning"])]
        return {"type": "thinking", "thinking": "", "signature": ""}, [*deltas, {"type": "signature_delta", "signature": "c2ln"}]
    if "call" in step:
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in pieces(json.dumps(step["arguments"]))]
        return {"type": "tool_use", "id": f"toolu_{uuid4().hex}", "name": step["call"], "input": {}}, deltas
    return {"type": "text", "text": ""}, [{"type": "text_delta", "text": piece} for piece in pieces(step["text"])]


def answer(body, headers, _mode):
    if "anthropic-version" not in headers:
        raise ValueError("the anthropic-version header is required")
    check_request(MessageCreateParamsNonStreaming, body)
    steps = steps_for(list(history_of(body["messages"])), body.get("system"))
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "shop", "content": [], "usage": usage}
    events = [{"type": "message_start", "message": message}]
    for index, (block, deltas) in enumerate(block_of(step) for step in steps if "error" not in step):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    reason = "tool_use" if any("call" in step for step in steps) else "end_turn"
    events += [{"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}, {"type": "message_stop"}]
    encoded = [checked(RawMessageStreamEvent, event) for event in events]
    lines = [(event.type, event.to_json(indent=None)) for event in encoded]
    lines.insert(1, ("ping", json.dumps({"type": "ping"})))
    if steps and "error" in steps[-1]:
        error = ErrorResponse(type="error", error={"type": "overloaded_error", "message": steps[-1]["error"]}).to_json(indent=None)
        return [*lines[:-2], ("error", error)], error
    whole, buffers = None, {}
    for event in encoded:
        whole = accumulate_event(event=event, current_snapshot=whole, json_bufs=buffers)
    return lines, whole.to_json()
