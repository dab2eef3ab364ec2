"""Fills an empty database."""
import datetime

import django

django.setup()
from company.models import ArticlePage, SectionPage, Supplier
from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.models import Collection, Page, Site

admin = User.objects.create_superuser("admin", "admin@example.test")
for first, last in (("Alice", "Moreau"), ("Bob", "Tanaka"), ("Carla", "Singh")):
    User.objects.create_user(first.lower(), f"{first.lower()}@example.test", first_name=first, last_name=last)
for name, country in (("Aarhus Oak", "Denmark"), ("Braga Cork", "Portugal"), ("Como Silk", "Italy"), ("Porto Tiles", "Portugal"), ("Turin Steel", "Italy")):
    Supplier.objects.create(name=name, country=country)
home = Site.objects.get().root_page
home.title = home.draft_title = "Home"
home.save()
for section, titles in {
    "News": ["Spring sale", "Spring sale extended", "New showroom", "Trade fair", "Old price notice"],
    "Guides": ["Caring for oak", "Choosing a sofa", "Measuring a room", "Assembly tips"],
    "Archive": [],
}.items():
    parent = home.add_child(instance=SectionPage(title=section))
    for title in titles:
        page = parent.add_child(instance=ArticlePage(title=title, date=datetime.date(2026, 3, 2), owner=admin))
        page.save_revision().publish()
for name in ("Contracts", "Price lists"):
    Collection.get_first_root_node().add_child(name=name)
for title in ("Delivery terms", "Returns policy"):
    Document.objects.create(title=title, file=ContentFile(title.encode(), name=title.lower().replace(" ", "-") + ".txt"))
Document.objects.create(title="Showroom lease", collection=Collection.objects.get(name="Contracts"), file=ContentFile(b"The rent is due quarterly.", name="lease-2026.txt"))
Redirect.add_redirect("/sale", Page.objects.get(title="Spring sale"))
