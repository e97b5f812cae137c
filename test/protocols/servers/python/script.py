"""What an agent does is decided by the test, which these servers ask. They only speak their protocol."""

import json
import os
import re
import urllib.request

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(question):
    request = urllib.request.Request(os.environ["SCRIPT_URL"], json.dumps(question, default=str).encode())
    with OPENER.open(request) as response:
        return json.load(response)


def steps_for(history, others):
    """`history` has one {user}, {agent}, {call} or {result} for each thing that the server knows to have happened."""
    return ask({"history": history, "others": others})


def next_steps(history, others):
    """For a framework that asks its model again after each tool: the steps up to the next call."""
    start = max(index for index, item in enumerate(history) if "user" in item) + 1
    answered = sum("result" in item for item in history[start:])
    rounds = [[]]
    for step in steps_for(history[:start], others):
        rounds[-1].append(step)
        if "call" in step:
            rounds.append([])
    return rounds[answered]


def result_of(tool):
    return ask({"tool": tool})


def pieces(text):
    return re.findall(r".{1,7}", text, re.S)
