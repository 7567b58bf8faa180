"""What the shuffle alone decides: deck statistics, exact odds and sample hands."""
