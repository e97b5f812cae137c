"""OpenAI and Anthropic publish no server. Here their SDKs' types check each request and encode each reply."""

import sys

import anthropic_messages
import openai_chat
import openai_responses
import uvicorn
from fastapi import Body, FastAPI, Request
from fastapi.responses import JSONResponse, Response

app = FastAPI()
APIS = {"chat/completions": openai_chat, "responses": openai_responses, "messages": anthropic_messages}


@app.post("/{mode}/v1/{path:path}")
def answer(mode: str, path: str, request: Request, body: dict = Body()):
    """`mode` is `whole` or `stream`, and with `stateless` no response is stored."""
    try:
        events, whole = APIS[path].answer(body, request.headers, mode)
    except (ValueError, KeyError) as error:
        return JSONResponse({"error": {"type": "invalid_request_error", "message": repr(error)}}, 400)
    if mode != "stream" and not body.get("stream"):
        return Response(whole, media_type="application/json")
    text = "".join((f"event: {name}\n" if name else "") + f"data: {data}\n\n" for name, data in events)
    return Response(text, media_type="text/event-stream")


uvicorn.run(app, port=int(sys.argv[1]), log_level="warning")
