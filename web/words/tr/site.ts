import type { site as english } from '../en/site.js';

export const site: Record<keyof typeof english, string> = {
  'app.open': 'Aç…',
  'app.folder': 'Klasör…',
  'app.address': 'Adres…',
  'app.addressLabel': 'Bir paylaşım bağlantısı, bir modelin adresi veya GitHub’daki sayfası',
  'app.go': 'Aç',
  'app.share': 'Paylaş',
  'app.embed': 'Göm',
  'app.lessons': 'Dersler',
  'app.examples': 'Örnekler',
  'app.theme': 'Açık ve koyu tema arasında geçiş yap',
  'app.drop': 'Bir GLB, .bin dosyasıyla birlikte bir .gltf, bir klasör veya ZIP bırakın',
  'app.private': 'Dosya burada, tarayıcınızda okunur; hiçbir yere yüklenmez.',
  'app.hint': 'veya herhangi bir yere GLB bırakın',
  'app.welcome.title': 'Bir dosya, iki okuma',
  'app.welcome.learn': 'Yeni misiniz? Buradan başlayın',
  'example.teapot-interleaved': 'Çaydanlık, interleaved',
  'example.teapot-packed': 'Çaydanlık, bitişik',
  'example.teapot-quantized': 'Çaydanlık, kuantize',
  'example.teapot-meshopt': 'Çaydanlık, meshopt',
  'example.quad': 'Dörtgen, dört vertex',
  'app.lost': 'Tarayıcı {name} dosyasını saklamadı. Kaldığınız yerden sürdürmek için dosyayı yeniden bırakın.',
  'app.welcome': 'Sağdaki görünüm dosyayı bir yanlışla okuyor. Düzeltmek için byteStride değerini 32 yapın.',
  'app.welcome.mended':
    'Dosya artık bildirdiği gibi okunuyor. Başka bir değeri değiştirin ya da kendi modelinizi açın.',
};
