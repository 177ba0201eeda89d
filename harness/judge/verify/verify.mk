# The test of the pre-commit hook in docs/verify.md makes a repository.
PACKAGES += git
