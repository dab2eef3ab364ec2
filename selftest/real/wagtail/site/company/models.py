from django.db import models
from wagtail import blocks
from wagtail.fields import RichTextField, StreamField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet
from wagtail.snippets.views.snippets import SnippetViewSet


class Supplier(models.Model):
    name = models.CharField(max_length=80, unique=True)
    country = models.CharField(max_length=20, choices=[(name, name) for name in ("Denmark", "Italy", "Portugal")])
    contract_ends = models.DateField(null=True, blank=True)
    approved = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


@register_snippet
class Suppliers(SnippetViewSet):
    model = Supplier
    add_to_admin_menu = True
    list_display = list_export = ["name", "country", "contract_ends"]
    list_filter = ["country"]


class SectionPage(Page):
    template = "company/page.html"


class ArticlePage(Page):
    template = "company/page.html"
    date = models.DateField("Post date")
    introduction = RichTextField(blank=True)
    supplier = models.ForeignKey(Supplier, null=True, blank=True, on_delete=models.SET_NULL)
    body = StreamField([
        ("heading", blocks.CharBlock()),
        ("paragraph", blocks.RichTextBlock()),
        ("quotation", blocks.StructBlock([("words", blocks.TextBlock()), ("speaker", blocks.CharBlock())])),
    ], blank=True)
    content_panels = Page.content_panels + ["date", "introduction", "supplier", "body"]
