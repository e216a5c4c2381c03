qr-code = Código QR
qr-too-long = É demasiado longo para um código QR. Envia antes o link.
