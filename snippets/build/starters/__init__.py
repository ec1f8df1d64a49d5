"""What the workbench starts a new program or an empty cabinet from."""
