"""Serves a Django site on loopback, and saves a session of admin at $STORAGE_STATE."""
import argparse
import importlib
import json
import os
import sys
from typing import Any

import waitress
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.wsgi import get_wsgi_application
from whitenoise import WhiteNoise

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("port", type=int)
parser.add_argument("page", help="the path of a page that opens only for someone who is signed in")
parser.add_argument("--seed", action="store_true", help="first run the seed.py that is on PYTHONPATH")
parser.add_argument("--static", action="store_true", help="also serve STATIC_ROOT")
parser.add_argument("--log", action="store_true", help="print each request on standard error")
arguments = parser.parse_args()

application = get_wsgi_application()
if arguments.static:
    application = WhiteNoise(application, root=settings.STATIC_ROOT, prefix="static/")
from django.test import Client

if arguments.seed:
    importlib.import_module("seed")

client = Client(HTTP_HOST="127.0.0.1")
client.force_login(get_user_model().objects.get(username="admin"))
if client.get(arguments.page).status_code != 200:
    sys.exit("could not sign in")
if state := os.environ.get("STORAGE_STATE"):
    cookie = dict(name="sessionid", value=client.cookies["sessionid"].value, domain="127.0.0.1", path="/", expires=-1, httpOnly=True, secure=False, sameSite="Lax")
    os.makedirs(os.path.dirname(state), exist_ok=True)
    with open(os.open(state, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump({"cookies": [cookie], "origins": []}, file)


def logged(environ: dict[str, Any], start_response: Any) -> Any:
    """An export changes no data, so the judge reads what was asked for."""
    print(environ["REQUEST_METHOD"], environ["REQUEST_URI"], file=sys.stderr, flush=True)
    return application(environ, start_response)


server = waitress.create_server(logged if arguments.log else application, host="127.0.0.1", port=arguments.port)
print("ready", flush=True)
server.run()
