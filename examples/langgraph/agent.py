"""A stand-in for your graph. Code decides where yours would ask a model, so it needs no key."""

import os
from uuid import uuid4

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

MAX_RENEWALS = 4 if os.environ.get("EXAMPLE_BUG") else 3


class State(MessagesState):
    loan_id: str
    renewals_so_far: int
    is_reserved: bool
    renewed: bool


@tool
def renew_loan(loan_id: str) -> dict:
    """Extends a loan by three weeks."""
    return {"loan_id": loan_id, "weeks_added": 3}


def assistant(state: State):
    if state["messages"][-1].type == "tool":
        return {"messages": [AIMessage("Your loan now runs for three more weeks.")], "renewed": True}
    if state["is_reserved"]:
        return {"messages": [AIMessage("Another reader is waiting, so please bring the book back.")], "renewed": False}
    if state["renewals_so_far"] >= MAX_RENEWALS:
        return {"messages": [AIMessage("This loan has had all of its renewals.")], "renewed": False}
    call = {"id": str(uuid4()), "name": "renew_loan", "args": {"loan_id": state["loan_id"]}}
    return {"messages": [AIMessage("", tool_calls=[call])]}


builder = StateGraph(State)
builder.add_node(assistant)
builder.add_node("tools", ToolNode([renew_loan]))
builder.add_edge(START, "assistant")
builder.add_conditional_edges("assistant", tools_condition)
builder.add_edge("tools", "assistant")
graph = builder.compile()
