"""server.py PORT: serves Superset, and saves a session of admin at $STORAGE_STATE."""
import json
import os
import sqlite3
import sys

import waitress
from flask import request
from superset.app import create_app

INSTANCE = os.environ["INSTANCE"]
with sqlite3.connect(INSTANCE + "/superset.sqlite") as db:
    db.execute("pragma journal_mode=wal")
    db.execute("update dbs set sqlalchemy_uri=?", [f"sqlite:///{INSTANCE}/shop.sqlite"])
app = create_app()


@app.before_request
def log_export() -> None:
    """An export changes no data, so the judge reads what was asked for."""
    if "/export/" in request.path:
        print("EXPORT", request.path, request.args.get("q"), file=sys.stderr, flush=True)


client = app.test_client()
with client.session_transaction() as session:
    session.update(_user_id="1", _fresh=True)
if client.get("/superset/welcome/").status_code != 200:
    sys.exit("could not sign in")
if state := os.environ.get("STORAGE_STATE"):
    cookie = dict(name="session", value=client.get_cookie("session").value, domain="127.0.0.1", path="/", expires=-1, httpOnly=True, secure=False, sameSite="Lax")
    os.makedirs(os.path.dirname(state), exist_ok=True)
    with open(os.open(state, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump({"cookies": [cookie], "origins": []}, file)
server = waitress.create_server(app, host="127.0.0.1", port=int(sys.argv[1]), threads=6)
print("ready", flush=True)
# Nobody reads the pipe from here on, and a full one would stall the server.
os.dup2(2, 1)
server.run()
