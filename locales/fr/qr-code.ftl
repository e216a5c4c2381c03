qr-code = Code QR
qr-too-long = C’est trop long pour un code QR. Envoyez plutôt le lien.
