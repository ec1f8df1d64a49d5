"""The Python that we use: small examples, each with its picture."""
