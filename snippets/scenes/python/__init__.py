"""The Python that we use: five small examples, each with its picture."""
