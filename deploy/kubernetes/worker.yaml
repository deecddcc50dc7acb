apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: convene-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/name: convene-worker }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9471" }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 120
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: worker
          image: convene
          args: [worker]
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: convene, key: redis-password }
            - { name: CONVENE_REDIS, value: "redis://:$(REDIS_PASSWORD)@redis:6379" }
          ports:
            - { name: http, containerPort: 9471 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          resources:
            requests: { cpu: "2", memory: 512Mi }
            # The CPU limit sets the number of threads.
            limits: { cpu: "2", memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: worker
spec:
  scaleTargetRef: { name: worker }
  minReplicaCount: 0
  maxReplicaCount: 32
  pollingInterval: 5
  # The queue is empty between the stages of a run.
  cooldownPeriod: 600
  advanced:
    # Counting only waiting parts would stop workers that are still busy.
    scalingModifiers: { formula: waiting + active, target: "32", metricType: AverageValue }
  triggers:
    - name: waiting
      type: redis
      metadata: { address: "redis.convene.svc:6379", listName: "convene:parts-v2:wait", listLength: "32" }
      authenticationRef: { name: redis }
    - name: active
      type: redis
      metadata: { address: "redis.convene.svc:6379", listName: "convene:parts-v2:active", listLength: "32" }
      authenticationRef: { name: redis }
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: redis
spec:
  secretTargetRef:
    - { parameter: password, name: convene, key: redis-password }
