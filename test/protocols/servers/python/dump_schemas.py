"""Prints the request schemas that the installed SDKs and LangGraph publish."""

import json

from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
from langgraph.graph import START, MessagesState, StateGraph
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import TypeAdapter

graph = StateGraph(MessagesState).add_node("same", lambda state: state).add_edge(START, "same").compile()
schemas = {
    "chat": TypeAdapter(CompletionCreateParamsNonStreaming).json_schema(),
    "responses": TypeAdapter(ResponseCreateParamsNonStreaming).json_schema(),
    "messages": TypeAdapter(MessageCreateParamsNonStreaming).json_schema(),
    "graph": graph.get_input_jsonschema(),
}
print(json.dumps(schemas))
