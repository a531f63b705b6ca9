import type { misreadings as english } from '../en/lesson-misreadings.js';

export const misreadings: Record<keyof typeof english, string> = {
  'lab.componentType.title': 'Yanlış sayı türü',
  'lab.componentType.text':
    '`componentType`, baytlardan nasıl sayı yapılacağını söyler: kaç bayt alınacak; sonuç float mı (kesirli olabilir), işaretli tam sayı mı (negatif olabilir), işaretsiz mi?',
  'lab.componentType.try': 'İşaretli tam sayılar işaretsiz okunuyor. Ne göreceksiniz?',
  'lab.componentType.a': 'Hiçbir şey değişmez',
  'lab.componentType.b': 'Ayna görüntüsü',
  'lab.componentType.c': 'Uzağa savrulan parçalar',
  'lab.componentType.before':
    'Bu dosya konumları `{componentType}` olarak saklıyor: işaretli, 16 bit. Siz `{yourComponentType}` olarak, yani işaretsiz okuyacaksınız.',
  'lab.componentType.note':
    'Pozitif sayılara bir şey olmuyor. Negatifler ise dev pozitif sayılara dönüşüyor; parçalar kocaman bir küpün köşelerine savruluyor, üçgenler de aralarında geriliyor.',

  'lab.stride.title': 'Yanlış adım',
  'lab.stride.text':
    'Veriler çoğu zaman iç içe (interleaved) durur: bir vertex’in konumu, normali (baktığı yön), UV’si (dokudaki yeri), sonra sıradaki vertex. `byteStride`, bir konumun başından sonrakinin başına atılan adımdır.',
  'lab.stride.try': 'Yalnızca bir konum boyu kadar ilerliyorsunuz. Ne göreceksiniz?',
  'lab.stride.a': 'Daha küçük bir çaydanlık',
  'lab.stride.b': 'Dikenli bir top',
  'lab.stride.c': 'Delikli bir çaydanlık',
  'lab.stride.before': 'Satırlar {stride} bayt arayla duruyor. Siz {yourStride} bayt ilerleyeceksiniz.',
  'lab.stride.note':
    '0. satır doğru. 1. satır bir normale, 2. satır bir UV’ye denk geliyor. Üçgenler artık konum bile olmayan sayıları birleştiriyor.',
  'strip.byte': 'bayt',
  'strip.holds': 'içerik',
  'strip.POSITION': 'konum',
  'strip.NORMAL': 'normal',
  'strip.TEXCOORD_0': 'UV',

  'lab.offset.title': 'Yanlış başlangıç',
  'lab.offset.text':
    '`byteOffset`, ilk satırın nerede başladığını söyler. İç içe veride attribute’ları birbirinden ayıran tek şey budur.',
  'lab.offset.try': 'Konumun hemen ardından, normalin durduğu yerden başlıyorsunuz. Ne göreceksiniz?',
  'lab.offset.a': 'Pürüzsüz bir küre',
  'lab.offset.b': 'Kaymış bir çaydanlık',
  'lab.offset.c': 'Hiçbir şey',
  'lab.offset.before':
    'Konumlar {offset}. baytta başlıyor. Siz doğru stride ile {yourOffset}. bayttan başlayacaksınız.',
  'lab.offset.note':
    'Artık her satır bir normal. Bütün normallerin uzunluğu bir olduğu için, konum diye okununca bir kürenin üzerine diziliyorlar.',

  'lab.type.title': 'Yanlış bileşen sayısı',
  'lab.type.text': '`type`, bir satırda kaç sayı olduğunu söyler. GPU, eksik kalan y ya da z yerine sıfır koyar.',
  'lab.type.try': 'Her üç sayının ikisini okuyorsunuz. Ne göreceksiniz?',
  'lab.type.a': 'Çaydanlığın üçte ikisi',
  'lab.type.b': 'Yassı bir çaydanlık',
  'lab.type.c': 'Gürültü',
  'lab.type.before': 'Dosya `{type}` diyor. Siz `{yourType}` okuyacaksınız; stride yine {yourStride}.',
  'lab.type.note':
    'Stride satırları hizada tuttuğu için x ile y doğru, z ise sıfır. Ne kadar inceldiğini görmek için resmi çevirin.',

  'lab.width.title': 'Yanlış index genişliği',
  'lab.width.text':
    'Index’lerin de bir accessor’ı vardır. Bir index bir, iki ya da dört bayt olabilir; pek çok loader ise iki bayt varsayar.',
  'lab.width.try': 'Her geniş index iki dar index olarak okunuyor. Ne göreceksiniz?',
  'lab.width.a': 'İki çaydanlık',
  'lab.width.b': 'Ters yüz olmuş bir çaydanlık',
  'lab.width.c': 'Tek noktada buluşan kıymıklar',
  'lab.width.before': 'Bu index’ler `{componentType}`. Siz `{yourComponentType}` olarak okuyacaksınız.',
  'lab.width.note':
    'Küçük bir index’in üst yarısı sıfırdır; bu yüzden her iki index’ten biri 0 oluyor. Her üçgenin bir köşesi 0 numaralı vertex’e bağlanıyor.',

  'lab.free.title': 'Sıra sizde',
  'lab.free.text': 'İşte kuralın tamamı, altında da baytlar. Ne yaparsanız yapın dosyaya zarar veremezsiniz.',
  'lab.free.try': '`byteStride` değerini yavaşça sürükleyin ve ayraçların baytların üzerinde kaymasını izleyin.',
  'lab.free.note':
    'Bir bulmaca: doğru `byteOffset` ve `type` ile çaydanlık açılıp düz UV tabakalarına dönüşür. Baytların renkleri size yol gösterir.',

  'lab.game.title': 'Yanlışı bulun',
  'lab.game.text': 'Buradaki her bozuk resim, gerçek loader’ların yaptığı bir yanlıştan doğuyor.',
  'lab.game.try': 'Sağdaki loader neyi yanlış yaptı?',
  'game.round': 'Tur {round} / {rounds} · {right} doğru',
  'game.dealing': 'Bir model bozuluyor…',
  'game.blind': 'Oyun için resim gerekiyor, ama bu tarayıcı resim çizemedi.',
  'game.clue': 'İpucu: okuduğu ilk sayılar',
  'game.next': 'Sıradaki tur',
  'game.over': '{rounds} yanlıştan {right} tanesini bildiniz.',
  'game.again': 'Yeniden oyna',
};
