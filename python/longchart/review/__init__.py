"""A local web app: blinded rating of two systems by clinicians, or an unblinded look at any generation."""

from longchart.review.blinded import review_site
from longchart.review.sample import Sample, open_sample
from longchart.review.site import Site
from longchart.review.unblinded import browser_site

__all__ = ["Sample", "Site", "browser_site", "open_sample", "review_site"]
