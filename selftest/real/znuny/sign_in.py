"""sign_in.py PORT: waits for Znuny, signs in as tess, and saves the session at $STORAGE_STATE."""
import json
import os
import sys
import time
import urllib.request
from http.cookiejar import CookieJar

url = f"http://127.0.0.1:{sys.argv[1]}/otrs/index.pl"
jar = CookieJar()
web = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(jar))
for _ in range(300):
    try:
        web.open(url, timeout=120).read()
        break
    except OSError:
        time.sleep(0.2)
if b"Action=Logout" not in web.open(url, b"Action=Login&User=tess&Password=clockwork-demo-1").read():
    sys.exit("could not sign in")
if state := os.environ.get("STORAGE_STATE"):
    cookies: list[dict[str, object]] = [
        dict(name=c.name, value=c.value, domain="127.0.0.1", path=c.path, expires=-1, httpOnly=True, secure=False, sameSite="Lax") for c in jar
    ]
    with open(os.open(state, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump({"cookies": cookies, "origins": []}, file)
