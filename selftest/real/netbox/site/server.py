"""server.py PORT: seeds the database, saves a session of admin at $STORAGE_STATE, and serves."""
import json
import os
import sys

import waitress
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from whitenoise import WhiteNoise

application = WhiteNoise(get_wsgi_application(), root=settings.STATIC_ROOT, prefix="static/")
from django.test import Client
from seed import admin

client = Client(HTTP_HOST="127.0.0.1")
client.force_login(admin)
if client.get("/").status_code != 200:
    sys.exit("could not sign in")
if state := os.environ.get("STORAGE_STATE"):
    cookie = dict(name="sessionid", value=client.cookies["sessionid"].value, domain="127.0.0.1", path="/", expires=-1, httpOnly=True, secure=False, sameSite="Lax")
    os.makedirs(os.path.dirname(state), exist_ok=True)
    with open(os.open(state, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump({"cookies": [cookie], "origins": []}, file)

server = waitress.create_server(application, host="127.0.0.1", port=int(sys.argv[1]))
print("ready", flush=True)
server.run()
