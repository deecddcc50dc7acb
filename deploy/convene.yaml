# The coordinator's jobs, under Compose and Kubernetes alike. Redis and the token come from variables.
version: 1
publish: /published

jobs:
  nightly:
    schedule: { cron: "0 3 * * *", timezone: Europe/Berlin }
    checkins: /data/checkins.csv
    friends: /data/friends.csv
    size: 6
