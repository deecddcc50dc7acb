# kubectl apply -k deploy. It needs KEDA, the secret "convene" and the volume claim "convene-data": see docs/operation.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: convene
resources:
  - kubernetes/redis.yaml
  - kubernetes/coordinator.yaml
  - kubernetes/worker.yaml
configMapGenerator:
  - name: convene
    files: [convene.yaml]
images:
  # Set newName to where you pushed the image.
  - { name: convene, newName: convene, newTag: 0.1.0 }
