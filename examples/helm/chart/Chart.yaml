apiVersion: v2
name: shop
description: A chart with no values for pod labels
version: 0.1.0
appVersion: 1.4.2
