"""Signs in to Directus. As a program, prints the session in the form that a browser loads."""
import json
import os
import urllib.request
from http.cookiejar import CookieJar
from typing import Any

cookies = CookieJar()
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(cookies))


def send(path: str, body: Any, method: str = "POST") -> None:
    opener.open(urllib.request.Request(os.environ["PUBLIC_URL"] + path, json.dumps(body).encode(), {"Content-Type": "application/json"}, method=method)).close()


send("/auth/login", {"email": os.environ["ADMIN_EMAIL"], "password": os.environ["ADMIN_PASSWORD"], "mode": "session"})
if __name__ == "__main__":
    print(json.dumps({"origins": [], "cookies": [
        {"name": cookie.name, "value": cookie.value, "domain": "127.0.0.1", "path": "/", "expires": -1, "httpOnly": True, "secure": False, "sameSite": "Lax"}
        for cookie in cookies]}))
