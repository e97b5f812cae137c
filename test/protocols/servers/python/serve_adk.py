import sys
from pathlib import Path

import uvicorn
from google.adk.cli.fast_api import get_fast_api_app

port = int(sys.argv[1])
app = get_fast_api_app(agents_dir=str(Path(__file__).with_name("adk_apps")), web=False, use_local_storage=False, port=port)
uvicorn.run(app, port=port, log_level="warning")
