import sys
from pathlib import Path

from langgraph_api.cli import run_server

graphs = {"shop": f"{Path(__file__).with_name('graph.py')}:graph"}
run_server(port=int(sys.argv[1]), graphs=graphs, disable_persistence=True, allow_blocking=True, n_jobs_per_worker=64)
