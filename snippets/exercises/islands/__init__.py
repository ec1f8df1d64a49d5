"""The capstone: a river that forks, in seven steps."""
