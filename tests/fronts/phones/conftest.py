import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.party import FOUR
from tests.support.phones import TV, Laptop, Phone

OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need Chromium on PATH. ./test installs it."
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)


@pytest.fixture
def start(own_home):
    """Starts the command. At the end it must stop cleanly, having logged nothing."""
    laptops = []

    def start(*arguments):
        laptops.append(Laptop(*arguments))
        return laptops[-1]

    yield start
    endings = [laptop.stop() for laptop in laptops if laptop.process.poll() is None]
    assert set(endings) <= {(0, "")}
    fault = own_home / "last-fault.txt"
    assert not fault.exists(), fault.read_text()


@pytest.fixture
def visit(browser):
    phones = []

    def visit(url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield visit
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def sit(visit):
    def sit(laptop, name, **options):
        phone = visit(f"{laptop.url}/{laptop.code}", **options)
        phone.press(name)
        phone.sees(name, "seat")
        return phone

    return sit


@pytest.fixture
def fill_table(visit, sit):
    """Four phones, every other one dark, and the table page."""

    def fill_table(laptop):
        schemes = ("light", "dark") * 2
        phones = {
            name: sit(laptop, name, color_scheme=scheme)
            for name, scheme in zip(FOUR, schemes, strict=True)
        }
        tv = visit(f"{laptop.url}/table", viewport=TV)
        tv.type("code", laptop.code)
        tv.enter()
        tv.sees(laptop.code, "poster")
        return phones, tv

    return fill_table
