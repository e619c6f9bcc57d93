#night-test-page(part)
