apiVersion: v2
name: slipway
description: Has coding agents plan, code and review a change, and delivers the very commit that it tested
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
