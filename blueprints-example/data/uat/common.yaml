# With `--env uat`, this value replaces the one in data/common.yaml.
dock: South Gate
