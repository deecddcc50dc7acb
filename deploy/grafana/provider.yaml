apiVersion: 1
providers:
  - name: Convene
    type: file
    options: { path: /etc/grafana/dashboards }
