params: { maxTurns: 200 }
