def test_the_page_fits_asks_for_nothing_and_gives_its_files(study_report, chromium):
    requests, messages = [], []
    with chromium.new_page() as page:
        page.on("request", lambda request: request.url.startswith("data:") or requests.append(request.url))
        page.on("console", lambda message: messages.append(message.text))
        page.goto(study_report.as_uri())
        assert page.evaluate("document.images.length > 10 && [...document.images].every(image => image.naturalWidth)")
        assert page.evaluate("getComputedStyle(document.querySelector('.findings')).display") == "grid"
        assert page.evaluate("[...document.querySelectorAll('nav a')].every(a => document.querySelector(a.hash))")
        for width in (1366, 820):
            page.set_viewport_size({"width": width, "height": 900})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        for label in ("CSV", "LaTeX", "SVG"):
            with page.expect_download() as download:
                page.get_by_role("link", name=label).first.click()
            exported = study_report.parent / "export" / download.value.suggested_filename
            assert download.value.path().read_bytes() == exported.read_bytes()
    assert requests == [study_report.as_uri()]
    assert not messages
