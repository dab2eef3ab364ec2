"""The parts of `serve`: seed DATABASE MAILDIR, smtp PORT, and sign-in PORT IMAP_PORT."""
import http.cookiejar
import json
import os
import socket
import socketserver
import sqlite3
import sys
import time
import urllib.parse
import urllib.request
from email.message import EmailMessage
from pathlib import Path

USER = "dana@example.test"
CONTACTS = ["Alice Moreau", "Alice Morgan", "Bob Tanaka", "Carla Singh", "Dmitri Olsen", "Erin Walsh", "Farid Haddad"]
MESSAGES = [
    ("Alice Moreau", "Order confirmation", "Your order number is PO-48213 and it ships on Monday."),
    ("Bob Tanaka", "Invoice 1041", "The invoice for the stools is due in May."),
    ("Bob Tanaka", "Invoice 1041 reminder", "We have not had your payment."),
    ("Carla Singh", "Stock count", "The count is attached."),
    ("Dmitri Olsen", "Office move", "We move on the first of June."),
    ("Erin Walsh", "Canteen menu", "There is soup on Friday."),
    ("Erin Walsh", "Parking permits", "Please renew your permit."),
]


def seed(database: str, maildir: str) -> None:
    with sqlite3.connect(database) as db:
        db.executescript(Path("/usr/share/roundcube/SQL/sqlite.initial.sql").read_text())
        db.execute("insert into users (user_id, username, mail_host, language) values (1, ?, '127.0.0.1', 'en_US')", [USER])
        db.execute("insert into identities (user_id, standard, name, email) values (1, 1, 'Dana Reyes', ?)", [USER])
        db.executemany("insert into contactgroups (user_id, name) values (1, ?)", [["Customers"], ["Suppliers"]])
        db.execute("insert into responses (user_id, name, data) values (1, ?, ?)", ["Acknowledge", "Received with thanks."])
        for name in CONTACTS:
            first, last = name.split()
            card = f"BEGIN:VCARD\r\nVERSION:3.0\r\nN:{last};{first};;;\r\nFN:{name}\r\nEMAIL;TYPE=INTERNET;TYPE=WORK:{address(name)}\r\nEND:VCARD"
            db.execute("insert into contacts (user_id, name, firstname, surname, email, vcard, words) values (1, ?, ?, ?, ?, ?, ?)",
                       [name, first, last, address(name), card, f" {name.lower()} {address(name)}"])
    folders = ["Drafts", "Sent", "Junk", "Trash", "Accounts", "Projects"]
    for folder in ["", *("." + name for name in folders)]:
        for part in ("cur", "new", "tmp"):
            Path(maildir, folder, part).mkdir(parents=True)
    Path(maildir, "subscriptions").write_text("\n".join(folders) + "\n")
    for day, (sender, subject, text) in enumerate(MESSAGES, 1):
        message = EmailMessage()
        for key, value in {"From": f"{sender} <{address(sender)}>", "To": USER, "Subject": subject,
                           "Date": f"{day} Mar 2026 09:00:00 +0000", "Message-ID": f"<{day}@example.test>"}.items():
            message[key] = value
        message.set_content(text)
        if subject == "Stock count":
            message.add_attachment(b"item,count\nStool,418\n", maintype="application", subtype="octet-stream", filename="stock.csv")
        Path(maildir, "cur", f"{day}.seed:2,S").write_bytes(bytes(message))


def address(name: str) -> str:
    return name.lower().replace(" ", ".") + "@example.test"


class Discard(socketserver.StreamRequestHandler):
    """Accepts mail and delivers none. The Sent folder has the copy that is judged."""

    def handle(self) -> None:
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                while self.rfile.readline() not in (b".\r\n", b""):
                    pass
            self.wfile.write(b"221 bye\r\n" if line.startswith(b"QUIT") else b"250 ok\r\n")


def smtp(port: str) -> None:
    socketserver.ThreadingTCPServer(("127.0.0.1", int(port)), Discard).serve_forever()


def wait_for(port: str) -> None:
    for _ in range(300):
        try:
            socket.create_connection(("127.0.0.1", int(port))).close()
            return
        except OSError:
            time.sleep(0.2)
    sys.exit(f"nothing answers on port {port}")


def sign_in(port: str, imap_port: str) -> None:
    wait_for(port)
    wait_for(imap_port)
    jar = http.cookiejar.CookieJar()
    web = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(jar))
    base = f"http://127.0.0.1:{port}/"
    token = web.open(base).read().decode().split('name="_token" value="')[1].split('"')[0]
    form = {"_token": token, "_task": "login", "_action": "login", "_user": USER, "_pass": os.environ["PASSWORD"]}
    if "_task=mail" not in web.open(base + "?_task=login", urllib.parse.urlencode(form).encode()).url:
        sys.exit("could not sign in")
    Path(os.environ["RUN"], "saved-session").write_text(next(c.value or "" for c in jar if c.name == "roundcube_sessid"))
    if state := os.environ.get("STORAGE_STATE"):
        cookies = [dict(name=c.name, value=c.value, domain="127.0.0.1", path="/", expires=-1, httpOnly=True, secure=False, sameSite="Lax") for c in jar]
        os.makedirs(os.path.dirname(state), exist_ok=True)
        with open(os.open(state, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            json.dump({"cookies": cookies, "origins": []}, file)


{"seed": seed, "smtp": smtp, "sign-in": sign_in}[sys.argv[1]](*sys.argv[2:])
